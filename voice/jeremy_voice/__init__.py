"""Audio in and out, wake word, end of speech, Whisper and Piper."""
