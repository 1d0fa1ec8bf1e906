"""National Instruments devices, through NI-DAQmx on this PC or behind an NI gRPC device server."""
