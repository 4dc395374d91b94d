"""What can the η model reach?"""
