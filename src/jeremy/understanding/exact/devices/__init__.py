"""The any-order phrases of commands to devices, in English and Chinese."""
