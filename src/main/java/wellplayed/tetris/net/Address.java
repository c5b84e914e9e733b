package wellplayed.tetris.net;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.text.Errors;

/** Where a match is hosted: a computer's name or number, and a port. */
public record Address(String host, int port) {
    public static final int USUAL_PORT = 17474;
    public static final int LAST_PORT = 65535;

    /** The host that stands for every network of this computer. */
    public static final String EVERYWHERE = "0.0.0.0";

    /** The host that only this computer can reach. */
    public static final String LOOPBACK = "127.0.0.1";

    /** Reads {@code HOST} or {@code HOST:PORT}, or throws an {@link IllegalArgumentException} with a message for the player. */
    public static Address parse(String typed) {
        String text = typed.strip();
        boolean isBareIpv6 = text.indexOf(':') != text.lastIndexOf(':') && !text.startsWith("[");
        try {
            URI uri = new URI("tcp://" + (isBareIpv6 ? "[" + text + "]" : text));
            int port = uri.getPort() < 0 ? USUAL_PORT : uri.getPort();
            if (uri.getHost() != null
                    && uri.getPath().isEmpty()
                    && uri.getUserInfo() == null
                    && port > 0
                    && port <= LAST_PORT) {
                return new Address(uri.getHost(), port);
            }
        } catch (URISyntaxException e) {
            throw Errors.invalid("error.net.address", text);
        }
        throw Errors.invalid("error.net.address", text);
    }

    /** Returns this computer's IPv4 numbers on its networks, without {@link #LOOPBACK}. Nothing is sent to find them. */
    public static List<String> ownHosts() throws IOException {
        List<String> hosts = new ArrayList<>();
        for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (each.isUp() && !each.isLoopback()) {
                each.inetAddresses()
                        .filter(Inet4Address.class::isInstance)
                        .map(InetAddress::getHostAddress)
                        .forEach(hosts::add);
            }
        }
        return hosts;
    }

    /** Returns the address as a friend types it. */
    @Override
    public String toString() {
        String shown = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        return port == USUAL_PORT ? shown : shown + ":" + port;
    }
}
