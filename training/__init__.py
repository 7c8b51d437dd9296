"""Make the data that the evaluation learns from, and fit it."""
