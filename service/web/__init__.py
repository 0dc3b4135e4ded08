"""The webhooks, health checks and metrics."""
