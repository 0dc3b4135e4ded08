"""One recipe for any language with lemmas, a hunspell dictionary, a wordnet and an espeak voice."""
