"""A channel parses what comes in, and renders and sends what goes out. It knows no rules."""
