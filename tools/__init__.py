"""Scripts for makers: each says at its top what it measures or makes."""
