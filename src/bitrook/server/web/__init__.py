"""HTTP and WebSockets: the routes, their limits, and the page."""
