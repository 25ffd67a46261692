"""The booth's short game for two or three: classic rules, a prepared position, and a few offers."""
