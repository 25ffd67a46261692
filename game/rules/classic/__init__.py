"""Classic Illuminati. Numbers such as C6.1 refer to docs/classic-rules.md."""
