"""Scripted hagglers, bribers and promise-breakers, to show that no trick pays."""
