"""The devices and rooms that Jeremy may see and change."""
