"""What makes rivals more than their cards: their remarks, their promises and their offers."""
