"""What leaves memory: stored documents, backups, links and the players' view."""
