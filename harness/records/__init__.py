"""The plain records that every other layer passes around."""
