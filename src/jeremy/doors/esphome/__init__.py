"""The room's speaker as an ESPHome device: an Assist satellite and a media player."""
