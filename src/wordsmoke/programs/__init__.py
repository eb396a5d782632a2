"""The programs shipped for the odd machines."""
