"""What calculators are made of: inputs, the question that they make, and parts of answers."""
