"""A run of short Servants games across a map. docs/campaign.md has its rules."""
