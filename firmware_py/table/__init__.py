"""Who may do and see what. Every front end goes through `Table`. No pixels, sockets or SQL."""
