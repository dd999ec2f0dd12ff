"""The KenKen screen and its drawing."""
