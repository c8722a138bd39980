"""How a round begins: the shuffle, the hands, the tile that opens, and who leads."""
