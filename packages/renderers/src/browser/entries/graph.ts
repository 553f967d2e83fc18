import { enableComparison } from "../compare.js";
import { enableNavigation } from "../navigate.js";
import { enableSearch } from "../search.js";

enableNavigation();
enableSearch();
enableComparison();
