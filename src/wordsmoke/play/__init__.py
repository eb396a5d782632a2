"""The one layer between the rules and the screens. It uses no store, network, file or clock."""
