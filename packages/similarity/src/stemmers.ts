/// <reference path="./natural.d.ts" />
import en from "natural/lib/natural/stemmers/porter_stemmer.js";
import de from "natural/lib/natural/stemmers/porter_stemmer_de.js";
import es from "natural/lib/natural/stemmers/porter_stemmer_es.js";
import fr from "natural/lib/natural/stemmers/porter_stemmer_fr.js";
import it from "natural/lib/natural/stemmers/porter_stemmer_it.js";
import nl from "natural/lib/natural/stemmers/porter_stemmer_nl.js";
import no from "natural/lib/natural/stemmers/porter_stemmer_no.js";
import pt from "natural/lib/natural/stemmers/porter_stemmer_pt.js";
import ru from "natural/lib/natural/stemmers/porter_stemmer_ru.js";
import sv from "natural/lib/natural/stemmers/porter_stemmer_sv.js";
import uk from "natural/lib/natural/stemmers/porter_stemmer_uk.js";

/*! Stemmers from natural. See THIRD-PARTY-NOTICES.md. */

// Of natural's others, the Persian one changes nothing, the Japanese one only drops a final "ー", which pairs of
// characters already get past, and the Indonesian one needs a dictionary that takes 20 ms to load.
export const STEMMERS = { en, es, pt, fr, it, de, nl, sv, no, ru, uk };

/** A language that has a stemmer, by its ISO 639-1 code. */
export type Language = keyof typeof STEMMERS;
