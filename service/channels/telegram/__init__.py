"""Telegram: groups and private chats."""
