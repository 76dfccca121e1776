"""A sparring partner for training, which avoids feeding other hands and holds its melds back.

It knows one pack, no jokers and no opening. A change to it changes the weights that are learnt.
"""
