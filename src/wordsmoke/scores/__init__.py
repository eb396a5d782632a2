"""Letter values and prime products."""
