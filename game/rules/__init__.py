"""The deterministic rules: standard library only; no pygame, files, clock or global state."""
