"""The Servants of Cthulhu challenge, on top of the classic rules."""
