"""One Wyoming port: a conversation agent, speech-to-text, text-to-speech and wake words."""
