"""The maze lab of the practice page: drawing a maze and replaying searches. Only route problems have it."""
