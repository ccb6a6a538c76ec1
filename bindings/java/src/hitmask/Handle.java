package hitmask;

import java.lang.ref.Cleaner;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.LongConsumer;

/** Owns a native object, which it frees when closed or unreachable. */
final class Handle {
    private static final Cleaner CLEANER = Cleaner.create();

    /** It is valid only while a {@link Call} holds the lock. */
    final long address;

    // Unlike ReentrantReadWriteLock it makes no garbage, but it lets readers starve a writer.
    // So a writer first shuts the gate, where new readers wait.
    private final StampedLock lock = new StampedLock();
    private final ReentrantLock gate = new ReentrantLock();

    private final String name;
    private final Cleaner.Cleanable cleanable;
    private volatile boolean closed;

    Handle(String name, long address, LongConsumer free) {
        if (address == 0) throw new OutOfMemoryError("no native memory for a new " + name);
        this.name = name;
        this.address = address;
        cleanable = CLEANER.register(this, () -> free.accept(address));
    }

    void lock(boolean toChange) {
        if (toChange) {
            awaitReaders();
        } else {
            if (gate.isLocked()) {
                gate.lock();
                gate.unlock();
            }
            lock.readLock();
        }
        if (closed) unlock(toChange);
        checkOpen();
    }

    void unlock(boolean wasChanged) {
        if (wasChanged) lock.tryUnlockWrite();
        else lock.tryUnlockRead();
    }

    void checkOpen() {
        if (closed) throw new IllegalStateException("the " + name + " is closed");
    }

    void close() {
        awaitReaders();
        closed = true;
        cleanable.clean();
        unlock(true);
    }

    private void awaitReaders() {
        gate.lock();
        try {
            lock.writeLock();
        } finally {
            gate.unlock();
        }
    }
}
