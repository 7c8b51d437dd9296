"""The page, in Chromium. As a package, it closes the browser before other tests need asyncio."""
