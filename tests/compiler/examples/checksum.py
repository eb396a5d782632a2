def crc16(data: bytes, poly: int = 0xA001) -> int:
    crc = 0xFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ poly if crc & 1 else crc >> 1
    return crc


value = crc16(b"123456789")
print(f"{value:04X}", bin(value).count("1"), hex(crc16(b"\x00" * 4)))
