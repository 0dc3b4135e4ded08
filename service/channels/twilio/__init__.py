"""What texts and calls share: Twilio's client, phone numbers, and signed webhooks."""
