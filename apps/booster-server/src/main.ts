#!/usr/bin/env node
import { runProgram } from "@x/server-kit";
import { program } from "./program.js";

await runProgram(program);
