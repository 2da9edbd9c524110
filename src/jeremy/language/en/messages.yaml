# The code's own messages are English, so there is nothing to translate.
sentences: {}
borrowed: {}
