// Posting an event, invoking a method or emitting a signal comes before its delivery on another thread.
#include "tests/sanitize/edges.h"

#include <QEvent>
#include <QMetaMethod>
#include <QScopedValueRollback>

#include <atomic>

namespace belfry::edges {
namespace {

using TypeInterface = QtPrivate::QMetaTypeInterface;

/// How Qt's private QAbstractMetaCallEvent begins.
struct QueuedCall : QEvent {
    int signal;
    const QObject* sender;
};

__attribute__((no_sanitize("thread"))) bool beforeDelivery(void** arguments) {
    takeOver(arguments[0]);
    const auto* event = static_cast<const QEvent*>(arguments[1]);
    if (event->type() == QEvent::MetaCall && static_cast<const QueuedCall*>(event)->sender != nullptr) {
        takeOver(static_cast<const QueuedCall*>(event)->sender);
    }
    return false;
}

[[maybe_unused]] const bool hearsDeliveries =
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeDelivery);

// Qt copies a queued signal's arguments after `emit` has begun, by calling back into our code. So each copy
// is handed over as well. The atomics are relaxed, or they would be edges themselves.
struct Copier {
    std::atomic<const TypeInterface*> type;
    std::atomic<TypeInterface::CopyCtrFn> copy;
};
std::array<Copier, 256> copiers;
std::atomic<size_t> copierCount;
thread_local const QObject* emitter = nullptr;

void copyAndHandOver(const TypeInterface* type, void* to, const void* from) {
    const auto* copier = std::ranges::find_if(
        copiers, [type](const Copier& each) { return each.type.load(std::memory_order_relaxed) == type; });
    copier->copy.load(std::memory_order_relaxed)(type, to, from);
    if (emitter != nullptr) {
        handOver(emitter);
    }
}

void watchCopiesOf(QMetaType type) {
    if (!QByteArrayView(type.name()).startsWith("belfry::")) {
        return;
    }
    // The record is constant but for one field, which keeps it out of read-only memory.
    const std::atomic_ref slot(const_cast<TypeInterface*>(type.iface())->copyCtr);
    if (const auto copy = slot.load(std::memory_order_relaxed); copy != nullptr && copy != copyAndHandOver) {
        Copier& copier = copiers.at(copierCount.fetch_add(1, std::memory_order_relaxed));
        copier.copy.store(copy, std::memory_order_relaxed);
        std::atomic_thread_fence(std::memory_order_seq_cst); // which ThreadSanitizer does not see
        copier.type.store(type.iface(), std::memory_order_relaxed);
        std::atomic_thread_fence(std::memory_order_seq_cst);
        slot.store(copyAndHandOver, std::memory_order_relaxed);
    }
}

/// Qt counts the references to what is invoked, and whichever thread is the last deletes it.
class Invocation : public QtPrivate::QSlotObjectBase {
public:
    explicit Invocation(QSlotObjectBase* slot) : QSlotObjectBase(perform), m_slot(slot) {}

private:
    static void perform(int operation, QSlotObjectBase* self, QObject* receiver, void** arguments,
                        bool* /*isEqual*/) {
        QSlotObjectBase* slot = static_cast<Invocation*>(self)->m_slot;
        if (operation == Call) {
            slot->call(receiver, arguments);
            handOver(slot);
        } else if (operation == Destroy) {
            takeOver(slot);
            slot->destroyIfLastRef();
            delete static_cast<Invocation*>(self);
        }
    }

    QSlotObjectBase* m_slot;
};

} // namespace

IN_FRONT_OF("_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", void, emitSignal,
            (QObject * sender, const QMetaObject* type, int index, void** arguments)) {
    const QMetaMethod signal = type->method(type->methodOffset() + index);
    for (int parameter = 0; parameter < signal.parameterCount(); ++parameter) {
        watchCopiesOf(signal.parameterMetaType(parameter));
    }
    const QScopedValueRollback<const QObject*> emitting(emitter, sender);
    handOver(sender);
    emitSignalInQt()(sender, type, index, arguments);
}

IN_FRONT_OF("_ZN16QCoreApplication9postEventEP7QObjectP6QEventi", void, postEvent,
            (QObject * receiver, QEvent* event, int priority)) {
    handOver(receiver);
    postEventInQt()(receiver, event, priority);
}

IN_FRONT_OF(
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool,
    invokeMethod,
    (QObject * receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type, void* result)) {
    auto* invocation = new Invocation(slot);
    handOver(receiver);
    const bool wasTaken = invokeMethodInQt()(receiver, invocation, type, result);
    if (type == Qt::BlockingQueuedConnection) {
        takeOver(slot);
    }
    return wasTaken;
}

} // namespace belfry::edges
