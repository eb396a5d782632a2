"""The game as one page that needs no server, and as a link that carries its list."""
