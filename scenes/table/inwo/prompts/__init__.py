"""The prompts that both INWO tables use."""
