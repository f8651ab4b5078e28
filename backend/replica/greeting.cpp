#include "backend/replica/greeting.h"
#include "backend/core/json.h"

namespace belfry::sync {

void Greeting::sendHello(FrameStream& stream, const QString& invitation) {
    stream.send("hello",
                withoutEmptyTexts({{"versions", QJsonArray{protocolVersion}}, {"invitation", invitation}}));
}

Greeting Greeting::read(FieldReader& frame, const QString& expectedCommunity) {
    if (frame.take<int>("version") != protocolVersion) {
        throw Failure(Error::Invalid,
                      Reason::coded("protocol_version",
                                    "The server speaks another version of the protocol. Update Belfry."));
    }
    Greeting greeting{canonicalId(frame.take<QString>("community")), frame.take<QString>("name").left(100),
                      accounts::signupNamed(frame.take<QString>("signup")),
                      frame.take("invitation_valid", true)};
    if (!expectedCommunity.isEmpty() && greeting.community != expectedCommunity) {
        throw Failure(
            Error::Conflict,
            Reason::coded("another_community",
                          "Another community, “%1”, is served at this address. This copy was left as it is.")
                .arg(greeting.name));
    }
    return greeting;
}

} // namespace belfry::sync
