"""Hands and whole tables that visitors set up, each with a question, all held in a link."""
