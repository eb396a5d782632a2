"""Dice and characters."""
