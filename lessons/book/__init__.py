"""The rule book: chapters, glossary, questions, printable sheets and search."""
