"""Each module's `facts` reads one public interface from today's code. Its snapshot has the same name."""
