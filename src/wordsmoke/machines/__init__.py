"""Odd machines. Each runs programs and knows nothing of Hangman."""
