"""Where does the window of small worlds lie?"""
