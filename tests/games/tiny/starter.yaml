game: tiny
name: NAME
nerve: 3
