"""A stand-in for Telegram: the Bot API on one side, people in chats on the other."""
