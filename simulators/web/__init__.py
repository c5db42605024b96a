"""HTTP plumbing that knows no mahjong: addresses, htmx replies, cookies, QR codes, cached pages."""
